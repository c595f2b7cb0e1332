import type { CodeLens } from 'vscode-languageserver';
import { groupBy } from '../common/collections';
import { fateOf } from '../layers/fate';
import { comparison } from '../views/comparison';
import { effectiveContext, mergedPrompt } from '../views/effective-context';
import { labelled, STATE_LABELS, tokensLabel } from '../views/labels';
import { activeSessions, openSession, projectView, type Session, sessionTokens } from '../views/session';
import { layersTree } from '../views/tree';
import { why } from '../views/why';
import { rangeOf } from './convert';
import type { Feature } from './feature';
import * as protocol from './protocol';
import type { Located, Server } from './server';

function sessionFor(server: Server, selection: protocol.ProjectSelection): Session {
  const toPath = (path: string | undefined): string | undefined => path && server.pathFromClient(path);
  const project = server.projectAt(toPath(selection.root));
  const agent = selection.agent ?? server.chosenAgent;
  const touched = selection.touched?.map((path) =>
    project.workspace.resolve(project.workspace.root, server.pathFromClient(path)),
  );
  const cwd = toPath(selection.cwd) || undefined;
  return { ...openSession(project, { ...selection, agent, cwd, touched }, server.language), isForEditor: true };
}

const PATH_KEYS = new Set(['path', 'root', 'importedBy']);

/** In a folder opened through a link, a click must open the file under the name that the editor knows. */
function forClient<View>(server: Server, view: View): View {
  if (server.folders.every((folder) => server.pathFromClient(folder) === folder)) return view;
  const rename = (key: string, value: unknown): unknown =>
    PATH_KEYS.has(key) && typeof value === 'string' ? server.pathForClient(value) : value;
  return JSON.parse(JSON.stringify(view, rename));
}

function lostRanges(server: Server, { project, agent, start }: Session, path: string): protocol.LostRange[] {
  const file = project.fileAt(path);
  if (!file) return [];
  const document = project.documentOf(file);
  const { state, part, detail } = fateOf(project, agent, file, start);
  const whole =
    state === 'blocked' || state === 'cut' ? [{ span: { start: 0, end: document.text.length }, detail }] : [];
  // Front matter is for the agent, not the model: dimming it would suggest that it does nothing.
  const losses =
    part?.losses.filter(({ cause, span }) => cause !== 'stripped' || span.start >= document.bodyStart) ?? whole;
  return losses.map((loss) => ({ range: rangeOf(document, loss.span), reason: server.say(loss.detail) }));
}

function codeLenses(server: Server, { project, file, document, path }: Located): CodeLens[] {
  if (!file?.layer || !project.isChecked(file)) return [];
  const sessions = activeSessions(sessionFor(server, { root: path }));
  const byState = groupBy(sessions, ({ agent, start }) => fateOf(project, agent, file, start).state);
  const states = Array.from(byState, ([state, group]) =>
    labelled(group.map(({ agent }) => agent.name).join(', '), server.say(STATE_LABELS[state]), server.language),
  );
  const title = [server.say(tokensLabel(document.tokens())), ...states].join(' · ');
  return [
    {
      range: rangeOf(document, { start: 0, end: 0 }),
      command: { title, command: 'contextLayers.showEffectiveContext' },
    },
  ];
}

export const viewsFeature: Feature = {
  codeLenses,
  register(server) {
    const { connection } = server;
    const session = (selection: protocol.ProjectSelection): Session => sessionFor(server, selection);
    connection.onNotification(protocol.AgentChosenNotification, ({ agent }) => {
      server.chosenAgent = agent;
      server.refreshCodeLenses();
    });
    connection.onRequest(protocol.ProjectsRequest, () =>
      server.workspaces.map(({ root }) => forClient(server, projectView(session({ root })))),
    );
    connection.onRequest(protocol.SummaryRequest, (selection) => {
      const chosen = session(selection);
      const fileCount = chosen.project
        .files()
        .filter(({ layer, kind }) => layer && kind !== 'doc' && kind !== 'spec').length;
      return { agent: chosen.agent.id, agentName: chosen.agent.name, tokens: sessionTokens(chosen), fileCount };
    });
    connection.onRequest(protocol.TreeRequest, (selection) =>
      forClient(
        server,
        layersTree(session(selection), (file) => server.checker.findingsOf(file)),
      ),
    );
    connection.onRequest(protocol.EffectiveContextRequest, (selection) =>
      forClient(server, effectiveContext(session(selection))),
    );
    connection.onRequest(protocol.PromptRequest, (selection) => mergedPrompt(session(selection)));
    connection.onRequest(protocol.ComparisonRequest, (selection) => forClient(server, comparison(session(selection))));
    connection.onRequest(protocol.WhyRequest, ({ path, line, ...selection }) =>
      why(session({ ...selection, root: path }), server.pathFromClient(path), line),
    );
    connection.onRequest(protocol.LostRangesRequest, ({ path, ...selection }) =>
      lostRanges(server, session({ ...selection, root: path }), server.pathFromClient(path)),
    );
  },
};
