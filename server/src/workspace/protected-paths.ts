import { isInside, nameOf, relativePath } from '../common/paths';
import type { Workspace } from './workspace';

const PROTECTED_NAME =
  /^(?:\.env(?:\.(?!(?:.*\.)?(?:example|sample|template|dist|md)$).+)?|\.envrc|\.netrc|\.pgpass|\.pypirc|\.git-credentials|\.credentials\.json|id_(?:rsa|dsa|ecdsa|ed25519)(?:_sk)?|.+\.(?:pem|key|p12|pfx|jks|keystore|ppk))$/i;
const PROTECTED_FOLDER = /(?:^|\/)\.(?:ssh|aws|gnupg)(?:\/|$)/i;
const PROTECTED_IN_HOME =
  /^(?:\.(?:kube|docker|azure|config\/gh|config\/gcloud)(?:\/|$)|\.(?:bashrc|zshrc|profile|bash_profile|zprofile|npmrc|claude\.json|codex\/auth\.json)$)/i;

function isProtectedAsWritten(home: string, path: string): boolean {
  if (PROTECTED_NAME.test(nameOf(path)) || PROTECTED_FOLDER.test(path)) return true;
  return isInside(home, path) && PROTECTED_IN_HOME.test(relativePath(home, path));
}

/** Keys, `.env` files and credentials, by their own name or through a link. Their text is never shown. */
export function isProtected(workspace: Workspace, path: string): boolean {
  return isProtectedAsWritten(workspace.home, path) || isProtectedAsWritten(workspace.home, workspace.realPath(path));
}
