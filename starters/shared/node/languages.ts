// Loading all of Shiki's grammars would be slow, so only those that the posts use are loaded.
import { globSync, readFileSync } from 'node:fs'
import { type BundledLanguage, bundledLanguagesInfo } from 'shiki'

export function codeLanguages(pattern: string): BundledLanguage[] {
  const fences = globSync(pattern).flatMap((file) => readFileSync(file, 'utf8').match(/(?<=```)[\w#+-]+/g) ?? [])
  const used = new Set(fences)
  return bundledLanguagesInfo
    .filter(({ id, aliases = [] }) => [id, ...aliases].some((name) => used.has(name)))
    .map(({ id }) => id as BundledLanguage)
}
