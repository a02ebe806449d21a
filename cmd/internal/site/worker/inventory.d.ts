/** The version that a worker keeps. publish.go writes it at the top of sw.js. */
declare const inventory: {
  version: string;
  first: string[];
  later: string[];
  checksums: Record<string, string>;
};
