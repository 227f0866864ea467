import { type Content, type Html, html } from "../../report/html/html.ts";
import type { Grade } from "../results/grade.ts";

/** Buttons that narrow the table to some students. A row lists the buttons that show it. */
export class Filters {
  readonly #tags = new Map<Grade, number[]>();
  #count = 0;

  button(label: string, grades: Grade[], content: Content): Html {
    const tag = this.#count++;
    for (const grade of grades) this.#tags.set(grade, [...(this.#tags.get(grade) ?? []), tag]);
    return html`<button type="button" data-filter="${tag}" title="${label}"${grades.length === 0 && html` disabled`}>${content}</button>`;
  }

  tagsOf(grade: Grade): string {
    return this.#tags.get(grade)?.join(" ") ?? "";
  }
}
