# yaml-language-server: $schema=../../packages/grader/assets/assignment.schema.json
format: 1
id: coin-toss
title: Coin Toss
module: assignment.ts
solution: solution/coin_toss.py
