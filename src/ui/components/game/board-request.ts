import { useEffect } from 'react';
import type { Answer, Prompt } from '../../../rules/core';
import { createStore } from '../../platform/state';

/** What the controls want of whichever board is drawn beside them. */
export type BoardRequest = {
  /** A tap on one of these players answers. */
  readonly pick?: { readonly ids: readonly string[]; readonly choose: (id: string) => void };
  /** Dragging moves this spot. `y` is in millimeters from the middle of the field. */
  readonly spot?: { readonly yard: number; readonly y?: number; readonly move: (yard: number, y?: number) => void };
  /** A prompt that only the board can answer, such as for a cell. */
  readonly asked?: { readonly prompt: Prompt; readonly answer: (answer: Answer) => void };
  /** A recorded play to show in the board's place, from its start again whenever `showing` changes. */
  readonly replay?: { readonly evidence: string; readonly showing: number };
  /** The player whose button has the focus. */
  readonly pointedAt?: string;
};

export const boardRequest = createStore<BoardRequest>({});

export function useBoardRequest<Part extends keyof BoardRequest>(part: Part, value: BoardRequest[Part]): void {
  useEffect(() => {
    if (value === undefined) return;
    boardRequest.update({ [part]: value });
    return () => boardRequest.update({ [part]: undefined });
  }, [part, value]);
}
