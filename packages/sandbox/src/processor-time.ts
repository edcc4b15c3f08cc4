/** Milliseconds for which this process has had a processor. Node knows that, and browsers do not. */
export function processorTime(): number | undefined {
  const usage = globalThis.process?.cpuUsage?.();
  return usage && (usage.user + usage.system) / 1000;
}
