import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { attempt } from '../../../../browser/attempt.ts';
import { Choice, Slider } from '../../../../browser/controls/fields.tsx';
import { OpenFile } from '../../../../browser/controls/files.tsx';
import { Notice } from '../../../../browser/controls/notice.tsx';
import { Share } from '../../../../browser/controls/share.tsx';
import { download, fileNameFor } from '../../../../browser/download.ts';
import { Form } from '../../../../browser/state/form.ts';
import { undoable } from '../../../../browser/state/undo.ts';
import type { View } from '../../../../browser/state/view.tsx';
import { withSourceNamed } from '../../../../core/errors.ts';

import { parseSeed } from '../../../../core/seed.ts';
import { strategyFrom, type StateMachine } from '../../engine/files/state-machine.ts';
import { FILE_MEGABYTES } from '../../engine/files/strategy-file.ts';
import { parseMatchSettings } from '../../engine/tournament/match-settings.ts';
import { playRepetition } from '../../engine/tournament/match.ts';
import { ignoredFieldsNote } from '../../wording/remarks.ts';
import {
  classRoster,
  classroom,
  entryFor,
  isSameEntry,
  optionsOf,
  titleOf,
  withEntries,
  type Entry,
} from '../classroom.ts';
import { NoiseSlider } from '../match-sliders.tsx';
import { MatchView } from '../match-view.tsx';
import { Diagram } from './diagram.tsx';
import { draft, formatDraft, parseDraft } from './draft.ts';
import { Editor } from './editor.tsx';

const form = new Form('steal-or-deal/build', (seed) => ({
  rival: 'deal-deal-steal',
  rounds: '16',
  noise: '0',
  seed,
}));

export const buildView: View = { Component: Build, keeps: [form, classroom, draft] };

function Build(): JSX.Element {
  const { design } = draft.value;
  const roster = classRoster.value;
  const [status, setStatus] = useState('');

  const file = attempt(() => formatDraft(design));
  const fileName = fileNameFor(design.name, 'json');
  const strategy = strategyFrom(design, 'draft');
  const { value: trial, problem } = attempt(() => {
    const rival = roster.find(form.value.rival);
    const [settings, seed] = [parseMatchSettings(form.value), parseSeed(form.value.seed)];
    return { rival, played: playRepetition(strategy, rival, settings, seed, 0) };
  });

  function edit(changed: StateMachine): void {
    draft.update(() => ({ design: changed }));
    setStatus('');
  }

  function enter(): void {
    const { value: title, problem } = attempt(() => enterInClass(entryFor(file.value!, fileName)));
    const where = classroom.isLinked ? ', both the link’s and your own,' : ',';
    setStatus(problem ?? `${title} is in the class${where} and plays on every tab.`);
  }
  function open(text: string, name: string): void {
    const ignored = new Set<string>();
    const opened = withSourceNamed(name, () => parseDraft(text, ignored));
    undoable('The file replaced your strategy.', () => edit(opened));
    setStatus(ignoredFieldsNote(ignored) ?? '');
  }

  return (
    <div class="two-panes">
      <div class="stack">
        <Editor design={design} onChange={edit} />
        {file.problem && <Notice>{file.problem}</Notice>}
        <div class="row">
          <button
            class="primary"
            disabled={!file.value}
            onClick={() => download(fileName, 'application/json', file.value!)}
          >
            Save file
          </button>
          <OpenFile label="Open file" maxMegabytes={FILE_MEGABYTES} onOpen={open} />
          <Share title={design.name} />
          <button disabled={!file.value} onClick={enter}>
            Add to the class
          </button>
        </div>
        <p role="status">{status}</p>
      </div>
      <div class="stack">
        <Diagram design={design} label={strategy.rule} />
        <section class="panel stack">
          <div class="fields">
            <Choice label="Rival" options={optionsOf(roster)} {...form.bind('rival')} />
            <Slider label="Rounds" min={1} max={200} {...form.bind('rounds')} />
            <NoiseSlider {...form.bind('noise')} />
          </div>

          {problem && <Notice>{problem}</Notice>}
          {trial && <p class="aside">{trial.rival.rule}</p>}
          {trial && <MatchView names={[design.name, titleOf(trial.rival)]} played={trial.played} />}
        </section>
      </div>
    </div>
  );
}

/** It always joins the person's own class, which lasts. Gives the name under which it plays. */
function enterInClass(entry: Entry): string {
  classroom.own.update((before) => withEntries(before, [entry]));
  if (classroom.isLinked) classroom.update((before) => withEntries(before, [entry]));
  const place = classroom.value.entries.findIndex((other) => isSameEntry(other, entry));
  return titleOf(classRoster.value.added[place]!);
}
