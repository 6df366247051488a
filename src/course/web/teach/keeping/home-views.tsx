/** What the teacher is asked and told about where her marks are. */
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../../../../browser/controls/dialog.tsx';
import { Notice } from '../../../../browser/controls/notice.tsx';
import { formatDate } from '../../../../browser/controls/document-menu.tsx';
import { download } from '../../../../browser/download.ts';
import { pickers, wasCancelled } from '../../../../browser/pickers.ts';
import { formatBook } from '../../../markbook/book-file.ts';
import type { MarkBook } from '../../../markbook/book.ts';
import { fileHome, sealedHome, type Home } from './home.ts';
import type { KeptClass } from './kept-class.ts';

const SHORTEST_PASSPHRASE = 8;

function fileNameOf({ scheme }: MarkBook): string {
  return `${scheme.name}-mark-book.json`;
}

export function AskForHome({ kept }: { kept: KeptClass }): JSX.Element {
  const [problem, setProblem] = useState<string>();
  const [wantsPassphrase, setWantsPassphrase] = useState(!pickers.showSaveFilePicker);
  const { book, action } = kept.waitsForHome.value!;

  return (
    <Dialog
      label="Where shall the marks be kept?"
      onClose={() => (kept.waitsForHome.value = undefined)}
    >
      {(close) => {
        async function moveTo(home: Home): Promise<void> {
          await kept.moveTo(home, book);
          close();
          action();
        }
        async function chooseFile(): Promise<void> {
          try {
            await moveTo(
              fileHome(
                await pickers.showSaveFilePicker!({ id: 'marks', suggestedName: fileNameOf(book) }),
              ),
            );
          } catch (error) {
            if (wasCancelled(error)) return;
            setProblem('This browser could not write that file.');
            setWantsPassphrase(true);
          }
        }
        const cancel = (
          <button type="button" onClick={close}>
            Cancel
          </button>
        );
        return (
          <>
            <h2>Where shall the marks be kept?</h2>
            <p>
              Any page that is opened from a file on this computer can read this browser’s storage,
              so marks need a safer place.
            </p>
            {problem && <Notice>{problem}</Notice>}
            {wantsPassphrase ? (
              <Passphrase
                isNew
                label="Keep them encrypted"
                onEnter={async (typed) => moveTo(await sealedHome(kept.sealed, typed))}
              >
                {cancel}
              </Passphrase>
            ) : (
              <>
                <p>Choose a new file, and Parlour writes each change to it.</p>
                <div class="row">
                  <button class="primary" onClick={() => void chooseFile()}>
                    Choose a file
                  </button>
                  <button onClick={() => setWantsPassphrase(true)}>Use a passphrase</button>
                  {cancel}
                </div>
              </>
            )}
          </>
        );
      }}
    </Dialog>
  );
}

export function Unlock({ kept }: { kept: KeptClass }): JSX.Element {
  return (
    <div class="stack unlock">
      <p>The marks of this class are encrypted.</p>
      <Passphrase
        label="Open the class"
        onEnter={async (typed) => kept.open(await sealedHome(kept.sealed, typed))}
      />
    </div>
  );
}

function Passphrase(props: {
  label: string;
  isNew?: boolean;
  onEnter: (typed: string) => Promise<void>;
  children?: ComponentChildren;
}): JSX.Element {
  const { label, isNew, onEnter, children } = props;
  const [state, setState] = useState<{ problem?: string; isBusy?: boolean }>({});

  function enter(event: Event & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    const [typed = '', again = typed] = Array.from(
      event.currentTarget.querySelectorAll('input'),
      ({ value }) => value,
    );
    if (isNew && typed.length < SHORTEST_PASSPHRASE)
      return setState({ problem: `Use at least ${SHORTEST_PASSPHRASE} characters.` });
    if (typed !== again) return setState({ problem: 'The two differ. Type them again.' });
    setState({ isBusy: true });
    onEnter(typed).catch((error: unknown) => setState({ problem: (error as Error).message }));
  }

  return (
    <form class="stack" onSubmit={enter}>
      {isNew && (
        <p>
          Choose a passphrase. Nobody can recover it, so save a copy of the mark book now and then.
        </p>
      )}
      {(isNew ? ['Passphrase', 'The same again'] : ['Passphrase']).map((name) => (
        <label key={name} class="field">
          <span>{name}</span>
          <input type="password" autocomplete="off" />
        </label>
      ))}
      {state.problem && <Notice>{state.problem}</Notice>}
      <div class="row">
        <button class="primary" disabled={state.isBusy}>
          {label}
        </button>
        {children}
      </div>
    </form>
  );
}

export function WhereItIsKept({ kept, book }: { kept: KeptClass; book: MarkBook }): JSX.Element {
  const { home, copiedAt } = kept.document.value;
  const atHome = kept.atHome.value;
  function saveCopy(): void {
    download(fileNameOf(book), 'application/json', new Blob(formatBook(book)));
    kept.note({ copiedAt: Date.now() });
  }
  const copy = <button onClick={saveCopy}>Save a copy of the mark book</button>;

  if (kept.needsHome)
    return (
      <div class="notice row with-buttons">
        <span>These marks are in storage that any page on this computer can read.</span>
        <button onClick={() => kept.whenSafe(() => undefined)}>Move them somewhere safe</button>
      </div>
    );
  if (atHome?.problem.value)
    return (
      <div class="notice row with-buttons not-saved">
        <span role="alert">Not saved. {atHome.problem.value}</span>
        <button onClick={() => void atHome.save()}>Try again</button>
        {copy}
      </div>
    );
  const copied = copiedAt
    ? `You last saved a copy on ${formatDate(copiedAt)}.`
    : 'You have saved no copy yet.';
  const inBrowser = `Kept in this browser${home ? ', encrypted' : ''}. ${copied}`;
  return (
    <div class="row heading kept">
      <p class="aside">
        {atHome?.isSaving.value
          ? 'Saving…'
          : home?.fileName
            ? `Saved in ${home.fileName}.`
            : inBrowser}
      </p>
      {copy}
    </div>
  );
}
