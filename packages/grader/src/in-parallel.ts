/** After a failure no new item is started, and those under way are finished first. */
export async function inParallel<T>(
  items: T[],
  jobs: number,
  work: (item: T) => Promise<void>,
): Promise<void> {
  // Leaving a loop over a generator ends it for the other loops too.
  const queue = (function* () {
    yield* items;
  })();
  const workers = Array.from({ length: Math.min(jobs, items.length) }, async () => {
    for (const item of queue) await work(item);
  });
  await Promise.allSettled(workers);
  await Promise.all(workers);
}
