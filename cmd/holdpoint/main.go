// Holdpoint is a workspace that a construction team shares with its AI agents.
package main

import (
	"os"

	"github.com/holdpoint/holdpoint/internal/door/cli"
)

func main() {
	os.Exit(cli.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
