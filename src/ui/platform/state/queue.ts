/** Runs pieces of work one at a time, in the order given. One that fails does not hold up the next. */
export function createQueue(): <Value>(work: () => Value | Promise<Value>) => Promise<Value> {
  let latest: Promise<unknown> = Promise.resolve();
  return (work) => {
    const done = latest.then(work);
    latest = done.catch(() => undefined);
    return done;
  };
}
