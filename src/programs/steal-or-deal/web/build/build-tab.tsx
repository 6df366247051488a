import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { attempt } from '../../../../browser/attempt.ts';
import { download, fileNameFor } from '../../../../browser/download.ts';
import { Choice, Slider } from '../../../../browser/controls/fields.tsx';
import { OpenFile } from '../../../../browser/controls/files.tsx';
import { useForm } from '../../../../browser/state/form.ts';
import { Notice } from '../../../../browser/controls/notice.tsx';
import type { PageProps } from '../../../../browser/program.ts';
import { drawSeed } from '../../../../browser/seed.ts';
import { Share } from '../../../../browser/controls/share.tsx';
import { withSourceNamed } from '../../../../core/errors.ts';
import { pack } from '../../../../core/packing.ts';
import { seededRandom } from '../../../../core/random.ts';
import { parseSeed } from '../../../../core/seed.ts';
import { about } from '../../about.ts';
import { strategyFrom, type StateMachine } from '../../engine/files/state-machine.ts';
import { playMatch } from '../../engine/tournament/match.ts';
import { FILE_MEGABYTES } from '../../engine/files/strategy-file.ts';
import { parseMatchSettings } from '../../engine/tournament/match-settings.ts';
import { entryFor, optionsOf, titleOf, useClassroom } from '../classroom.ts';
import { Diagram } from './diagram.tsx';
import { formatDraft, parseDraft, useDraft } from './draft.ts';
import { Editor } from './editor.tsx';
import { MatchView } from '../match-view.tsx';
import { NoiseSlider } from '../match-sliders.tsx';

export function Build({ settings }: PageProps): JSX.Element {
  const classroom = useClassroom(settings);
  const draft = useDraft(settings);
  const { design } = draft.value;
  const example = (): Record<'rival' | 'rounds' | 'noise' | 'seed', string> => ({
    rival: 'deal-deal-steal',
    rounds: '16',
    noise: '0',
    seed: String(drawSeed()),
  });
  const carried = { ...classroom.carried, strategy: draft.isLinked ? pack(draft.value) : '' };
  const form = useForm(about.name, 'build', settings, example, carried);
  const [status, setStatus] = useState('');

  const file = attempt(() => formatDraft(design));
  const fileName = fileNameFor(design.name, 'json');
  const strategy = strategyFrom(design, 'draft');
  const { value: trial, problem = form.problem } = attempt(() => {
    const rival = classroom.roster.find(form.values.rival);
    const random = seededRandom(parseSeed(form.values.seed));
    return { rival, played: playMatch(strategy, rival, parseMatchSettings(form.values), random) };
  });

  function edit(changed: StateMachine): void {
    draft.change(({ version }) => ({ version, design: changed }));
    setStatus('');
  }

  function enter(): void {
    const entered = attempt(() => classroom.enter([entryFor(file.value!, fileName)]));
    const title = titleOf({ id: entered.value ?? '', name: design.name });
    setStatus(entered.problem ?? `${title} is in the class, and plays on every tab.`);
  }

  return (
    <div class="two-panes">
      <div class="stack">
        {draft.notices}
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
          <OpenFile
            label="Open file"
            maxMegabytes={FILE_MEGABYTES}
            onOpen={(text, name) => edit(withSourceNamed(name, () => parseDraft(text)))}
          />
          <Share title={design.name} route={() => form.link({ strategy: pack(draft.value) })} />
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
            <Choice label="Rival" options={optionsOf(classroom.roster)} {...form.bind('rival')} />
            <Slider label="Rounds" min={1} max={200} {...form.bind('rounds')} />
            <NoiseSlider {...form.bind('noise')} />
          </div>
          {classroom.notices}
          {problem && <Notice>{problem}</Notice>}
          {trial && <p class="aside">{trial.rival.rule}</p>}
          {trial && <MatchView names={[design.name, titleOf(trial.rival)]} played={trial.played} />}
        </section>
      </div>
    </div>
  );
}
