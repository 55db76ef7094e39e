/** Unique across devices. `crypto.randomUUID` would do, but pages served over plain HTTP lack it. */
export const newId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => byte.toString(16).padStart(2, '0')).join('');
