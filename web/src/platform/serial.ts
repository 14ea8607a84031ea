/** A queue: each task given to it starts when the one before has settled. */
export function serial(): <T>(task: () => Promise<T>) => Promise<T> {
  let tail: Promise<unknown> = Promise.resolve();
  return (task) => {
    const settled = tail.then(task);
    tail = settled.catch(() => {});
    return settled;
  };
}
