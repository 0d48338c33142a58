const MOST_REMEMBERED = 1000;

/** Keeps the answers of a pure function of one string or number, and starts afresh when they are too many. */
export function remember<Key extends string | number>(work: (key: Key) => string): (key: Key) => string {
  const answers = new Map<Key, string>();
  return (key) => {
    let answer = answers.get(key);
    if (answer === undefined) {
      if (answers.size > MOST_REMEMBERED) answers.clear();
      answer = work(key);
      answers.set(key, answer);
    }
    return answer;
  };
}
