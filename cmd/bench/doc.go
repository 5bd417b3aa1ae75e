// Package bench benchmarks the leash binary against peer tools, on Linux. Each
// benchmark produces figures for docs/speed.md, and "make bench" runs them all.
package bench
