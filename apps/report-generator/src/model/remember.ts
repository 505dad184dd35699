/** Skips the work when a function is called with the same arguments as the last time. */
export function rememberLast<Arguments extends unknown[], Value>(
  compute: (...input: Arguments) => Value,
): (...input: Arguments) => Value {
  let last: { input: Arguments; value: Value } | undefined;
  return (...input) => {
    if (!last?.input.every((item, k) => item === input[k])) last = { input, value: compute(...input) };
    return last.value;
  };
}
