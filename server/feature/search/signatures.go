package search

import (
	"context"
	"database/sql"
	"fmt"
	"slices"
	"sync"

	"github.com/idea-leash/leash/server/platform/db"
)

// signatureCache holds the signatures of one model's embeddings in memory: about 7 MB for 1,000
// episodes. It may keep those of deleted passages, so its results are only candidates.
type signatureCache struct {
	mu sync.Mutex
	// model is empty until the signatures are loaded.
	model string
	seqs  []int64
	// signatures concatenates one signature for each element of seqs.
	signatures []byte
}

// add records a signature that has been stored.
func (c *signatureCache) add(model string, seq int64, signature []byte) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.model == model {
		c.seqs, c.signatures = append(c.seqs, seq), append(c.signatures, signature...)
	}
}

// findNearest returns about limit passages of within whose signatures are nearest to signature.
func (c *signatureCache) findNearest(ctx context.Context, q db.Querier, model string, signature []byte, within scope, limit int) ([]int64, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.model != model {
		if err := c.load(ctx, q, model); err != nil {
			return nil, fmt.Errorf("load signatures of %s: %w", model, err)
		}
	}
	// A bucket sort that drops the distances at which limit has already been reached.
	seqsByDistance := make([][]int64, 8*len(signature)+1)
	candidateCount := 0
	for i, seq := range c.seqs {
		distance := computeHammingDistance(signature, c.signatures[i*len(signature):])
		if distance >= len(seqsByDistance) || !within.contains(seq) {
			continue
		}
		seqsByDistance[distance] = append(seqsByDistance[distance], seq)
		for candidateCount++; candidateCount-len(seqsByDistance[len(seqsByDistance)-1]) >= limit; {
			candidateCount -= len(seqsByDistance[len(seqsByDistance)-1])
			seqsByDistance = seqsByDistance[:len(seqsByDistance)-1]
		}
	}
	return slices.Concat(seqsByDistance...), nil
}

func (c *signatureCache) load(ctx context.Context, q db.Querier, model string) error {
	rows, err := q.QueryContext(ctx, `SELECT seq, signature FROM passage_embeddings WHERE model = ?`, model)
	if err != nil {
		return err
	}
	defer rows.Close()
	c.model, c.seqs, c.signatures = "", nil, nil
	for rows.Next() {
		var seq int64
		var signature sql.RawBytes
		if err := rows.Scan(&seq, &signature); err != nil {
			return err
		}
		c.seqs, c.signatures = append(c.seqs, seq), append(c.signatures, signature...)
	}
	if rows.Err() == nil {
		c.model = model
	}
	return rows.Err()
}
