// Package lists has what the standard slices package leaves out.
package lists

// Map converts each item. The result is never nil, so as JSON it is a list.
func Map[List ~[]From, From, To any](list List, convert func(From) To) []To {
	converted := make([]To, len(list))
	for i, item := range list {
		converted[i] = convert(item)
	}
	return converted
}

// Filter returns the items that pass, in a new list.
func Filter[List ~[]Item, Item any](list List, pass func(Item) bool) List {
	var passed List
	for _, item := range list {
		if pass(item) {
			passed = append(passed, item)
		}
	}
	return passed
}

// Count is the number of items that pass.
func Count[List ~[]Item, Item any](list List, pass func(Item) bool) int {
	n := 0
	for _, item := range list {
		if pass(item) {
			n++
		}
	}
	return n
}
