import { useEffect, useState } from 'react';
import { messageOf } from '../state/message-of';
import { runJob, type Job, type Jobs, type Progress } from './jobs';

export type JobState<Type extends keyof Jobs> = {
  readonly status: 'idle' | 'running' | 'done' | 'failed';
  readonly fraction: number;
  readonly answer?: Jobs[Type]['answer'];
  readonly fault?: string;
  /** The runs of the board found so far. */
  readonly runs: readonly NonNullable<Progress['run']>[];
  readonly noField?: string;
};

const NOTHING = { fraction: 0, runs: [] };

/** Runs a job for as long as it is given, and cancels it when it is not. The job must keep its identity. */
export function useJob<Type extends keyof Jobs>(job: (Job & { type: Type }) | undefined): JobState<Type> {
  const [state, setState] = useState<JobState<Type> & { job?: Job }>({ ...NOTHING, status: 'idle' });
  useEffect(() => {
    if (!job) return undefined;
    const cancel = new AbortController();
    let latest: JobState<Type> = { ...NOTHING, status: 'running' };
    const change = (more: Partial<JobState<Type>>): void => {
      latest = { ...latest, ...more };
      if (!cancel.signal.aborted) setState({ ...latest, job });
    };
    const report = ({ fraction, run, noField }: Progress): void =>
      change({ fraction, noField, runs: run ? [...latest.runs, run] : latest.runs });
    runJob<Type>(job, cancel.signal, report).then(
      (answer) => change({ status: 'done', fraction: 1, answer }),
      (error) => change({ status: 'failed', fault: messageOf(error) }),
    );
    return () => cancel.abort();
  }, [job]);
  if (!job) return { ...state, status: state.status === 'running' ? 'idle' : state.status };
  return state.job === job ? state : { ...NOTHING, status: 'running' };
}
