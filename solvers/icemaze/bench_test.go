package icemaze

import (
	"testing"

	"hintline/internal/conformance"
)

func BenchmarkReference(b *testing.B) { conformance.MeasureReferences(b, Game) }
