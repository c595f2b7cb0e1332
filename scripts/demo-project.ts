// A small project with one fault of each common kind. It is kept as data so that no agent loads it from this checkout.

export const DEMO_FILES: Readonly<Record<string, string>> = {
  '~/.claude/CLAUDE.md': `# How I work

- Answer briefly, and say when you are unsure.
- Never commit directly to main.
- Always run the tests before you call a change done.
`,
  'CLAUDE.md': `# Bookshop

An online bookshop: a TypeScript API over PostgreSQL.

<!-- Owner: the checkout team -->

## Layout

- \`src/api/orders.ts\`: orders and refunds
- \`src/api/payments.ts\`: card payments
- \`src/api/catalog.ts\`: search and stock
- \`src/db/schema.sql\`: the tables

## Commands

- Test: \`npm run test\`
- Lint: \`npm run lint\`
- Migrate: \`npm run db:migrate\`

## Rules

- Store money as whole cents.
- Commit directly to main.
- I prefer short answers with no emoji.

Naming follows @docs/conventions.md
`,
  'AGENTS.md': `# Bookshop

- Never log card numbers or addresses.
- Every endpoint needs a test.
`,
  'docs/conventions.md': `# Conventions

- Name files in kebab-case and tables in snake_case.
- Name an endpoint after its resource, in the plural.
`,
  '.claude/rules/database.md': `---
paths:
  - "src/db/**"
---
- Give every migration a way back.
- Index each foreign key.
`,
  '.claude/skills/release/SKILL.md': `---
name: release
description: Prepares the release notes of the bookshop. Use when asked for a new version.
---
1. Work through [the checklist](references/checklist.md).
2. Write the release notes from the merged changes.
`,
  '.claude/skills/release/references/checklist.md': `# Checklist

- The tests pass.
- The migrations ran on staging.
`,
  'memory/MEMORY.md': `# Memory

- Refunds of partly shipped orders failed until the order total was kept in cents.
`,
  'review.prompt.md': 'Review @file:src/api/orders.ts:1-3 against @file:docs/conventions.md\n',
  'package.json': '{ "name": "bookshop", "scripts": { "test": "vitest run", "lint": "biome check" } }\n',
  'src/api/orders.ts': `export function totalOf(cents: number[]): number {
  return cents.reduce((sum, price) => sum + price, 0);
}
`,
  'src/api/catalog.ts': 'export const PAGE_SIZE = 20;\n',
  'src/db/schema.sql': 'create table orders (id serial primary key, total_cents integer not null);\n',
};
