#!/bin/sh
# Extracts a folder of papers in shards: sbatch docker/extract.sbatch PAPERS OUT
# For another number of shards, add --array=0-N. To repeat some, add --array=3,5 --export=ALL,SHARDS=8.
#SBATCH --job-name=markergraph
#SBATCH --array=0-7
#SBATCH --cpus-per-task=2
#SBATCH --mem=3G
#SBATCH --time=2:00:00
set -u
mkdir -p "$2"
markergraph extract "$1" --shard "$SLURM_ARRAY_TASK_ID/${SHARDS:-$SLURM_ARRAY_TASK_COUNT}" -o "$2/shard-$SLURM_ARRAY_TASK_ID.jsonl"
status=$?
# 3 means that the shard is complete, and that the log names some unreadable files.
[ $status = 3 ] || exit $status
