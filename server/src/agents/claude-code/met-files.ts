type FirstNames = ReadonlyMap<string, string>;

function shareAFile(a: FirstNames, b: FirstNames): boolean {
  if (a.size > b.size) return shareAFile(b, a);
  for (const realPath of a.keys()) if (b.has(realPath)) return true;
  return false;
}

/** The real paths that a session has read so far, each with the name that it was first met by. */
export class MetFiles {
  private readonly singles = new Map<string, string>();
  private readonly groups: FirstNames[] = [this.singles];

  firstNameOf(realPath: string): string | undefined {
    return this.groups.find((group) => group.has(realPath))?.get(realPath);
  }

  add(realPath: string, name: string): void {
    this.singles.set(realPath, name);
  }

  /** Adds them without copying, unless one was met before. */
  addIfAllNew(files: FirstNames): boolean {
    const areAllNew = !this.groups.some((group) => shareAFile(group, files));
    if (areAllNew) this.groups.push(files);
    return areAllNew;
  }
}
