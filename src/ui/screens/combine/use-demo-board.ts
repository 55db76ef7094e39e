import { useEffect, useState } from 'react';
import { demoHeat, type DemoFrame } from '../../../engine/combine/demo-board';
import type { LiveBases } from '../../components/board/BoardView';
import { createSignal } from '../../platform/state';
import type { Timekeeper } from './timekeeper';

/** Two runs make a contest, and show a tweak. */
const OPENING_HEATS = 2;

type DemoBoard = { readonly bases: LiveBases; readonly isOn: boolean; switchOn(): void };

function createStage() {
  const changed = createSignal<void>();
  let shown: DemoFrame | undefined;
  return {
    bases: { get: () => shown?.bases ?? [], subscribe: changed.on },
    time: () => shown?.time ?? 0,
    show(frame: DemoFrame): void {
      shown = frame;
      changed.emit();
    },
  };
}

/** Plays made-up heats to a timekeeper, at their own pace. A slow device draws fewer frames, but none goes untimed. */
export function useDemoBoard(timekeeper: Timekeeper): DemoBoard {
  const [stage] = useState(createStage);
  const [heats, setHeats] = useState({ done: 0, wanted: OPENING_HEATS });
  const { done, wanted } = heats;
  const isOn = done < wanted;
  useEffect(() => {
    if (!isOn) return;
    const frames = demoHeat(timekeeper.drill, done, stage.time() + 1);
    const zeroMs = performance.now() - 1000 * frames[0].time;
    let request = requestAnimationFrame(function play(): void {
      while (frames.length > 0 && zeroMs + 1000 * frames[0].time <= performance.now()) {
        const frame = frames.shift()!;
        stage.show(frame);
        timekeeper.see(frame);
      }
      if (frames.length > 0) request = requestAnimationFrame(play);
      else setHeats((before) => ({ ...before, done: done + 1 }));
    });
    return () => cancelAnimationFrame(request);
  }, [timekeeper, stage, done, isOn]);
  return { bases: stage.bases, isOn, switchOn: () => setHeats({ done, wanted: done + 1 }) };
}
