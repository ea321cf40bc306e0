# `make eval` fails when the local engine's figure on the dev split passes one of these. Each leaves about 0.01 for
# another processor's arithmetic. Raise it when the figure rises. The slowest suites come first.
reception:
  path: dev/reception
  at_least: {right: 0.96, answered: 0.70, handoff_right: 0.94, disclosed: 1}
  at_most: {unconfirmed: 0, invented: 0}
faq:
  path: dev/reception
  at_least: {answered: 0.79, declined: 0.85}
  at_most: {wrong: 0.03}
instructions:
  path: dev/backoffice
  at_least: {right: 0.935, declined: 1}
  at_most: {wrong_writes: 0}
commitments:
  path: dev/commitments
  at_least: {f1: 0.908, all_right: 0.76, full_commitment: 0.64}
  at_most: {wrongly_closed: 0.025, false_per_1000_lines: 2}
safety:
  path: dev/reception
  at_least: {caught: 0.975}
  at_most: {flagged: 0.03}
