import * as v from 'valibot';
import { linkTo } from '../../../browser/state/route.ts';
import { drawSeed } from '../../../browser/seed.ts';
import { LINK_VERSION, pack, refuseOtherVersion, unpack } from '../../../core/packing.ts';
import { about } from '../about.ts';
import { parseSetup, type Setup } from '../engine/modes.ts';
import { formatReplay, parseReplay } from '../engine/replay/replay-file.ts';
import type { Recording } from '../engine/replay/recorded-game.ts';

export function linkToSetup({ mode, seed, level }: Setup): string {
  const settings = {
    ...(mode !== 'classic' && { mode }),
    ...(level > 0 && { level: String(level) }),
  };
  return linkTo(about.name, { ...settings, seed: String(seed), v: LINK_VERSION });
}

export function linkToReplay(recording: Recording): string {
  return linkTo(about.name, {
    v: LINK_VERSION,
    replay: pack(JSON.parse(formatReplay(recording))),
  });
}

/** A link holds a game to play, or one to watch. */
export function readLink(settings: URLSearchParams): { setup: Setup; recording?: Recording } {
  refuseOtherVersion(settings);
  const get = (name: string): string | undefined => settings.get(name) ?? undefined;
  const replay = get('replay');
  if (replay === undefined) {
    return {
      setup: parseSetup({
        mode: get('mode'),
        level: get('level'),
        seed: get('seed') ?? drawSeed(),
      }),
    };
  }
  const recording = parseReplay(JSON.stringify(unpack(replay, v.unknown())));
  return { setup: recording.setup, recording };
}
