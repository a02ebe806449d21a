// Package branchless helps hot loops to count without a jump, where the
// processor could not predict one.
package branchless

// OneIf returns 1 for true and 0 for false. The compiler makes one instruction of it.
func OneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
