/** What a profile cannot say about how it was tuned. It is saved and undone with the profile. */
export interface Recall {
  /** The value of the jump that was set last. The next one pairs with it. */
  readonly newest?: string;
  /** The last value of each key that has been switched off or replaced, as it was stated. */
  readonly former?: Readonly<Record<string, number | string>>;
  /** The keys that each switch put out of use when it was turned on. */
  readonly replaced?: Readonly<Record<string, readonly string[]>>;
}
