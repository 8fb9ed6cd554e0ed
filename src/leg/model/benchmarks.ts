// What a leg knows of its benchmarks before it starts.

export interface Benchmark {
  readonly name: string;
  readonly run: string;
  /** A fraction. */
  readonly maxGrowth: number;
}

export interface BenchmarkPlan {
  readonly list: readonly Benchmark[];
  /** The commit or branch to compare with. */
  readonly base?: string;
  /** The head of the event's pull request. A checkout that merges it has its base as the first parent. */
  readonly pullRequestHead?: string;
  /** The benchmarks whose growth a pull request's description accepts, in lower case. */
  readonly accepted: readonly string[];
  /** The user's repository, even once the leg has moved to a copy. */
  readonly checkout: string;
  /** The file that lists the benchmarks. */
  readonly configFile?: string;
}
