import { escapeHtml, plural } from '../../core/format.ts';
import type { Block, Stage } from '../assignment.ts';
import type { Step } from '../judge/student-program.ts';
import { checkedPoints } from '../markbook/marks.ts';
import type { ConfiguredAssignment } from '../settings.ts';
import { htmlDocument, htmlTable } from './html.ts';

/** A sample of more lines than this may be split between two printed pages. */
const SHORT_SAMPLE = 30;

const ABOUT_SAMPLES =
  'In the samples, what a person types is bold and underlined. Ask this handout’s questions, and list the answers in them as the samples do.';

export async function handoutPage(set: ConfiguredAssignment): Promise<string> {
  const { about } = set.assignment;
  return htmlDocument(about.title, await handoutBody(set, howToWork(about.name)));
}

/** `instructions` say how to start and how to check, which differs in the page. */
export async function handoutBody(
  set: ConfiguredAssignment,
  instructions: Block[],
): Promise<string[]> {
  const { introduction, stages } = await set.assignment.handout(set.values);
  return [
    ...[...introduction, ...instructions, ABOUT_SAMPLES].map(blockHtml),
    ...stages.map((stage, place) => stageHtml(set, stage, place + 1)),
    '<h2>Points</h2>',
    blockHtml({
      table: [
        ['Part', 'What earns it', 'Points'],
        ...set.parts.map(({ id, title, points, check }) => [
          `\`${id}\``,
          check ? title : `${title} (your teacher judges this)`,
          String(points),
        ]),
      ],
    }),
    blockHtml(`The parts that are checked come to ${plural(checkedPoints(set), 'point')}.`),
  ];
}

function howToWork(name: string): Block[] {
  return [
    'Start from `starter.py`, and take the stages in order. Each one that you finish earns its points, even if you get no further. After each stage, check your work:',
    `\`parlour check ${name} starter.py --settings settings.json\``,
    "Or write, run and check it in the Write tab of Parlour's page, from your teacher's link.",
  ];
}

function stageHtml({ parts }: ConfiguredAssignment, stage: Stage, number: number): string {
  const earned = parts.filter(({ id }) => stage.parts.includes(id));
  const points = earned
    .map((part) => `\`${part.id}\`: ${plural(part.points, 'point')}`)
    .join(' · ');
  return [
    `<h2>Stage ${number}: ${escapeHtml(stage.title)}</h2>`,
    `<p class="points">${inlineHtml(points)}</p>`,
    ...stage.text.map(blockHtml),
    stage.sample ? sampleHtml(stage.sample) : '',
  ].join('\n');
}

function sampleHtml(steps: Step[]): string {
  const text = steps
    .map(
      ({ output, answer }) =>
        escapeHtml(output) + (answer === undefined ? '' : `<kbd>${escapeHtml(answer)}</kbd>\n`),
    )
    .join('');
  const isShort = text.split('\n').length <= SHORT_SAMPLE;
  return `<pre${isShort ? ' class="short"' : ''}>${text.replace(/^\n+/, '').trimEnd()}</pre>`;
}

function blockHtml(block: Block): string {
  if (typeof block === 'string') return `<p>${inlineHtml(block)}</p>`;
  if ('list' in block)
    return `<ul>${block.list.map((item) => `<li>${inlineHtml(item)}</li>`).join('\n')}</ul>`;
  return htmlTable(block.table.map((row) => row.map(inlineHtml)));
}

function inlineHtml(text: string): string {
  return escapeHtml(text).replace(/`([^`]+)`/g, '<code>$1</code>');
}
