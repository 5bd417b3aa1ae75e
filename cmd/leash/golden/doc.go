// Package golden holds black-box tests that pin what the released versions store and expose:
// the data directory, the HTTP API, the commands and the MCP tools.
//
// The tests import no package of this module. They run the built program and compare its
// output with files recorded from release 0.2.0. See testdata/README.md.
package golden
