import { useState, type ReactNode } from 'react';
import { MOST_SETUP_BYTES, readSetup, type Setup } from '../../../../engine/record/read';
import { tooLarge } from '../../../../engine/text/json-text';
import { FileButton, Message } from '../../../components/controls';
import { loadSetup } from '../../../platform/settings/saved-setup';
import { messageOf } from '../../../platform/state';

export type Sized = { readonly source: string; readonly setup: Setup };

export const FROM_THE_PICTURE: Sized = { source: 'worked out from the picture', setup: {} };

type Props = { readonly sized: Sized; readonly onChange: (sized: Sized) => void };

/** Where the board's and the bases' measurements come from. The video may be of anyone's table. */
export function Sizes({ sized, onChange }: Props): ReactNode {
  const [fault, setFault] = useState<string>();
  const [mine] = useState<Sized>(() => ({
    source: 'those of this device’s table',
    setup: loadSetup().setup.measurements,
  }));
  const other = sized === FROM_THE_PICTURE ? mine : FROM_THE_PICTURE;
  async function read(file: File): Promise<void> {
    try {
      if (file.size > MOST_SETUP_BYTES) throw tooLarge(`"${file.name}"`, MOST_SETUP_BYTES);
      onChange({
        source: `from ${file.name}`,
        setup: readSetup(new Uint8Array(await file.arrayBuffer()), `"${file.name}"`),
      });
      setFault(undefined);
    } catch (error) {
      setFault(messageOf(error));
    }
  }
  return (
    <section className="panel stack">
      <p className="muted">Board and base sizes are {sized.source}.</p>
      <div className="row">
        {(other !== mine || Object.keys(mine.setup).length > 0) && (
          <button onClick={() => onChange(other)}>{other === mine ? 'Use my table’s' : 'Use the picture'}</button>
        )}
        <FileButton accept=".json,application/json" onFile={read}>
          Use a set-up file
        </FileButton>
      </div>
      <Message tone="error">{fault}</Message>
    </section>
  );
}
