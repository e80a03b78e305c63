package cli

import "runtime/debug"

// release is set by the release script, with -ldflags -X.
var release string

// version returns the release, or what the Go toolchain knows of this build.
func version() string {
	if release != "" {
		return release
	}
	if build, ok := debug.ReadBuildInfo(); ok && build.Main.Version != "" {
		return build.Main.Version
	}
	return "(devel)"
}
