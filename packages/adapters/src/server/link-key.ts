/**
 * Where a `postgresStore` keeps its link to the database. By name, since a framework may bundle one
 * copy of this module for each route.
 */
export const LINK = Symbol.for('fa-widget-sdk/link');
