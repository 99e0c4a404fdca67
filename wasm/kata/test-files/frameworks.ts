/** The frameworks that test files are written for, by the names that `vivarium cases --to` takes. */
export const FRAMEWORKS = {
  pytest: { title: "pytest", file: "test_life.py" },
  vitest: { title: "Vitest", file: "life.test.js" },
  jest: { title: "Jest", file: "life.test.js" },
  java: { title: "JUnit 5, Java", file: "LifeTest.java" },
  kotlin: { title: "JUnit 5, Kotlin", file: "LifeTest.kt" },
  phpunit: { title: "PHPUnit", file: "LifeTest.php" },
};

export type Framework = keyof typeof FRAMEWORKS;

export const isFramework = (name: string): name is Framework => Object.hasOwn(FRAMEWORKS, name);
