# Extracts a volume of papers in 8 shards. Set the image and the two claims; the number after the
# slash must equal completions. Then load the facts volume from any machine.
apiVersion: batch/v1
kind: Job
metadata:
  name: markergraph-extract
spec:
  completionMode: Indexed
  completions: 8
  parallelism: 8
  backoffLimitPerIndex: 2
  template:
    spec:
      restartPolicy: Never
      securityContext: {runAsNonRoot: true, runAsUser: 1000, fsGroup: 1000}
      containers:
        - name: extract
          image: markergraph
          command: [sh, -c]
          # Exit code 3 means that the shard is complete, and that the log names some unreadable files.
          args:
            - markergraph extract /papers --shard "$JOB_COMPLETION_INDEX/8" -o "/facts/shard-$JOB_COMPLETION_INDEX.jsonl" || [ $? = 3 ]
          resources:
            requests: {cpu: "2", memory: 2Gi}
            limits: {cpu: "2", memory: 3Gi}
          volumeMounts:
            - {name: papers, mountPath: /papers, readOnly: true}
            - {name: facts, mountPath: /facts}
      volumes:
        - name: papers
          persistentVolumeClaim: {claimName: papers, readOnly: true}
        - name: facts
          persistentVolumeClaim: {claimName: facts}
