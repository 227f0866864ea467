#!/usr/bin/env node
import "../packages/grader/dist/main.js";
