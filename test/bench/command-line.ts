import fs from 'node:fs';
import path from 'node:path';
import { CLI, type installPeers, median, ms, peakMegabytes, race, report, runNode, times } from './measure';

type Peers = ReturnType<typeof installPeers>;

export const CHECK = [CLI, 'check', '--format', 'json'];

export function benchSmallCheck(scratch: string, small: string, peers: Peers) {
  const [ours, theirs] = race(scratch, small, [CHECK, peers.ctxlint], 21) as [number, number];
  report(
    '`check`, small',
    `${ms(ours)}; ctxlint ${ms(theirs)}; ${times(theirs / ours)}`,
    '3× ctxlint',
    theirs / ours >= 3,
  );
}

export function benchLargeCheck(scratch: string, name: string, folder: string, peers: Peers, stalePaths: number) {
  const [ours, theirs] = race(scratch, folder, [CHECK, peers.claudelint], 5) as [number, number];
  const [ourPeak, theirPeak] = [CHECK, peers.claudelint].map((args) => peakMegabytes(scratch, folder, args)) as [
    number,
    number,
  ];
  const { findings } = JSON.parse(runNode(scratch, folder, CHECK).stdout);
  const found = findings.filter(({ message }: { message: string }) => /\/gone\.(?:ts|py)/.test(message)).length;
  const figure = `${ms(ours)}, ${ourPeak} MB, ${found} of ${stalePaths} stale paths; claudelint ${ms(theirs)}, ${theirPeak} MB; ${times(theirs / ours)}`;
  report(
    `\`check\`, ${name}`,
    figure,
    '3× claudelint, in less memory',
    theirs / ours >= 3 && ourPeak < theirPeak && found === stalePaths,
  );
}

export function benchCorpus(scratch: string, corpus: string, peers: Peers) {
  const folders = fs.readdirSync(corpus).map((name) => path.join(corpus, name));
  const results = folders.map((folder) => race(scratch, folder, [CHECK, peers.ctxlint, peers.claudelint], 1));
  const [ours, ctxlint, claudelint] = [0, 1, 2].map((index) =>
    results.reduce((sum, result) => sum + result[index]!, 0),
  ) as [number, number, number];
  const ratio = Math.min(ctxlint, claudelint) / ours;
  report(
    `\`check\`, sum over ${folders.length} repositories`,
    `${ms(ours)}; ctxlint ${ms(ctxlint)}, claudelint ${ms(claudelint)}; ${times(ratio)}`,
    '3× the faster',
    ratio >= 3,
  );
}

export function benchScaling(scratch: string, large: string, tenfold: string) {
  const [one, ten] = [large, tenfold].map((folder) => ({
    time: race(scratch, folder, [CHECK], 3)[0]!,
    peak: peakMegabytes(scratch, folder, CHECK),
  }));
  const [time, peak] = [ten!.time / one!.time, ten!.peak / one!.peak];
  report(
    '`check`, ten times the large',
    `${ms(ten!.time)}, ${ten!.peak} MB; ${times(time)} the time, ${times(peak)} the memory`,
    'at most 12×',
    time <= 12 && peak <= 12,
  );
}

export function benchOtherCommands(scratch: string, folders: Record<string, string>) {
  const prompt = 'Review @file:src/m0.ts and @folder:src against @diff';
  for (const args of [['show'], ['why', 'AGENTS.md:3'], ['tree'], ['expand', '-'], ['tidy']]) {
    const figures = Object.entries(folders).map(([name, folder]) => {
      const time = median(Array.from({ length: 5 }, () => runNode(scratch, folder, [CLI, ...args], prompt).time));
      return `${name} ${ms(time)}`;
    });
    report(`\`${args[0]}\``, figures.join(', '));
  }
}
