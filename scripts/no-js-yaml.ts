// Stands in for js-yaml in the bundles. gray-matter loads it, but only ever splits for us; `yaml` does the parsing.
function unused(): never {
  throw new Error('js-yaml is not bundled');
}

export { unused as safeDump, unused as safeLoad };
