/** Anything that holds memory of the engine, such as a board or a search. */
interface Resource {
  dispose(): void;
}

/** Uses a temporary resource, and frees it afterwards. */
export function disposing<R extends Resource, T>(resource: R, use: (resource: R) => T): T {
  try {
    return use(resource);
  } finally {
    resource.dispose();
  }
}

/** Like `disposing`, but waits for `use` to finish before it frees the resource. */
export async function disposingAsync<R extends Resource, T>(
  resource: R,
  use: (resource: R) => T | Promise<T>,
): Promise<T> {
  try {
    return await use(resource);
  } finally {
    resource.dispose();
  }
}

/** Prepares a new resource and returns it. It is freed only if `prepare` throws. */
export function disposingOnError<R extends Resource>(resource: R, prepare: (resource: R) => void): R {
  try {
    prepare(resource);
    return resource;
  } catch (error) {
    resource.dispose();
    throw error;
  }
}
