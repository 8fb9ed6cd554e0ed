// Finds the function at an address, from what `nm --demangle --print-size --numeric-sort` prints.

export interface FunctionSymbol {
  readonly name: string;
  readonly address: number;
  /** Assembly often gives none, and the function then reaches to the next. */
  readonly size?: number;
}

const CODE_SYMBOL = /^([\da-f]{8,}) (?:([\da-f]{8,}) )?[TtWwi] (?![$.])(.+)$/gm;
/** A compiler splits and specialises functions as it sees fit, and the parts are still that function. */
const SUFFIXES = /( \[clone [^\]]*\]|\.(cold|part|isra|constprop|lto_priv|llvm|localalias)(\.\d+)?|@.*)+$/;

export function parseSymbols(listing: string): FunctionSymbol[] {
  const symbols: FunctionSymbol[] = [];
  for (const [, digits = '', size, name = ''] of listing.matchAll(CODE_SYMBOL)) {
    const symbol = {
      name: name.replace(SUFFIXES, ''),
      address: parseInt(digits, 16),
      size: size === undefined ? undefined : parseInt(size, 16),
    };
    const last = symbols.at(-1);
    // A label inside a function, or another name of it, adds nothing.
    if (last && symbol.address < last.address + (last.size ?? 0)) continue;
    symbols.push(symbol);
  }
  return symbols;
}

export function functionAt(symbols: readonly FunctionSymbol[], address: number): FunctionSymbol | undefined {
  let low = 0;
  let high = symbols.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((symbols[middle]?.address ?? 0) <= address) low = middle + 1;
    else high = middle;
  }
  const symbol = symbols[low - 1];
  return symbol && address < symbol.address + (symbol.size ?? Infinity) ? symbol : undefined;
}
