type Transaction = Pick<IDBTransaction, 'error' | 'abort'> & { readonly done: Promise<void> };

/** All of `work` is on the disk when this resolves, and none of it if this throws. */
export async function allOrNone<Value>(transaction: Transaction, work: () => Promise<Value>): Promise<Value> {
  const working = work().catch((error: unknown) => {
    try {
      transaction.abort();
    } catch {
      // It had ended already, and its own error is the cause.
    }
    throw error;
  });
  const [worked, done] = await Promise.allSettled([working, transaction.done]);
  for (const result of [worked, done]) if (result.status === 'rejected') throw transaction.error ?? result.reason;
  return working;
}
