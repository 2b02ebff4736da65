// Numbers and names as the page writes them.

const GROUPED = new Intl.NumberFormat("en-US");

export function grouped(value: number | bigint): string {
  return GROUPED.format(value);
}

export function counted(value: number, noun: string): string {
  return `${grouped(value)} ${noun}${value === 1 ? "" : "s"}`;
}

/** `first-empty` as `First empty`. */
export function titled(id: string): string {
  return id.charAt(0).toUpperCase() + id.slice(1).replaceAll("-", " ");
}

export function factorial(n: number): bigint {
  return n < 2 ? 1n : BigInt(n) * factorial(n - 1);
}

export function power(n: number): bigint {
  return BigInt(n) ** BigInt(n);
}

/** What a method's cost is counted in. */
export function costUnit(method: string | undefined): string {
  return method === "scan" ? "cells read" : "lookups";
}
