// Graphgames solves, certifies, explores, plays and draws games on graphs.
//
//	graphgames COMMAND [flags] GAME key=value...
//
// "graphgames help" lists the commands and games; docs/workbench.md is the reference.
package main

import "github.com/graphgames/graphgames/examples/workbench"

func main() { workbench.New().Main() }
