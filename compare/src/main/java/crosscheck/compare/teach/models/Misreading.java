package crosscheck.compare.teach.models;

/** Thrown when a model does not do what its formula says. No proof from our reading of it counts then. */
final class Misreading extends RuntimeException {}
