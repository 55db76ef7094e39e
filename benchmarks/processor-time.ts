/** Milliseconds of every thread of this process so far. Unlike the wall's, they vary little with other programs. */
export function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
