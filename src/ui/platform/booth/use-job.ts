import { proxy } from 'comlink';
import { useEffect, useState } from 'react';
import { messageOf } from '../state/message-of';
import { connect } from '../workers/connect';
import type { Jobs, Progress } from './booth.worker';

export type Job<Type extends keyof Jobs> = { readonly type: Type } & Parameters<Jobs[Type]>[0];

export type JobState<Type extends keyof Jobs> = Progress & {
  readonly status: 'idle' | 'running' | 'done' | 'failed';
  readonly answer?: Awaited<ReturnType<Jobs[Type]>>;
  readonly fault?: string;
};

/**
 * Runs a job for as long as it is given, and cancels it when it is not. The job must keep its identity.
 * Each has a worker to itself, so that canceling is instant and leaves nothing behind.
 */
export function useJob<Type extends keyof Jobs>(job: Job<Type> | undefined): JobState<Type> {
  const [state, setState] = useState<JobState<Type> & { job?: Job<Type> }>({ status: 'idle' });
  useEffect(() => {
    if (!job) return undefined;
    const booth = connect<Record<keyof Jobs, (job: unknown, report: unknown) => unknown>>(
      new Worker(new URL('./booth.worker.ts', import.meta.url), { type: 'module', name: 'booth' }),
    );
    let latest: JobState<Type> = { status: 'running' };
    // Progress comes by a channel of its own, and may be overtaken by the answer.
    const change = (more: Partial<JobState<Type>>): void => {
      if (latest.status !== 'running') return;
      latest = { ...latest, ...more };
      setState({ ...latest, job });
    };
    const type: keyof Jobs = job.type;
    void booth
      .ask((jobs) => jobs[type](job, proxy(change)))
      .then(
        (answer) => change({ status: 'done', answer: answer as JobState<Type>['answer'] }),
        (error) => change({ status: 'failed', fault: messageOf(error) }),
      )
      .finally(booth.close);
    return () => {
      latest = { status: 'idle' };
      booth.close();
    };
  }, [job]);
  if (!job) return { ...state, status: state.status === 'running' ? 'idle' : state.status };
  return state.job === job ? state : { status: 'running' };
}
