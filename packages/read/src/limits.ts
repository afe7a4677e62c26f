/** The largest input that is read. Anything past these is refused before it is decoded. */
export const limits = {
  bytes: 200_000_000,
  /** Of one page. An A4 sheet at 1200 dpi has 139 million. */
  pixels: 150_000_000,
  pages: 500,
} as const;
