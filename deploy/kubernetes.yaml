# Two replicas behind nginx. Apply it with `kubectl apply -k deploy`, after reading docs/guides/deploy.md.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: yantra
spec:
  # Each replica needs a Service below, and a line in nginx.conf.
  replicas: 2
  serviceName: yantra-replicas
  podManagementPolicy: Parallel
  selector:
    matchLabels:
      app: yantra
  template:
    metadata:
      labels:
        app: yantra
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      # bubblewrap makes namespaces and mounts a /proc, which the default profiles and masks forbid.
      # Kubernetes unmasks /proc only for a pod that has a user namespace of its own.
      hostUsers: false
      securityContext:
        runAsNonRoot: true
        fsGroup: 10001
        # Otherwise each start would change the mode of every job's files.
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile:
          type: Unconfined
        appArmorProfile:
          type: Unconfined
      initContainers:
        # A new volume is empty, and the workspace must belong to the server's user.
        - name: make-workspace
          image: yantra
          command: [mkdir, -p, /data/workspace]
          workingDir: /
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop: [ALL]
          volumeMounts:
            - { name: data, mountPath: /data }
      containers:
        - name: yantra
          image: yantra
          # YANTRA_TOKEN, YANTRA_ADMIN_TOKEN and DATABASE_URL.
          envFrom:
            - secretRef:
                name: yantra
          ports:
            - containerPort: 7700
          readinessProbe:
            httpGet: { path: /ready, port: 7700 }
            periodSeconds: 5
            timeoutSeconds: 5
          livenessProbe:
            httpGet: { path: /health, port: 7700 }
            timeoutSeconds: 10
            failureThreshold: 6
          resources:
            requests: { cpu: "1", memory: 2Gi }
            limits: { memory: 8Gi }
          securityContext:
            procMount: Unmasked
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - { name: data, mountPath: /data }
            - { name: tmp, mountPath: /tmp }
            - { name: settings, mountPath: /etc/yantra, readOnly: true }
      volumes:
        - name: tmp
          emptyDir: {}
        - name: settings
          configMap:
            name: yantra-settings
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests:
            storage: 50Gi
---
# Lists every replica, for Prometheus and for whatever else must ask them all.
apiVersion: v1
kind: Service
metadata:
  name: yantra-replicas
spec:
  clusterIP: None
  selector:
    app: yantra
  ports:
    - port: 7700
---
# nginx looks a name up only once. A Service keeps its address when its pod is replaced.
apiVersion: v1
kind: Service
metadata:
  name: yantra-0
spec:
  selector:
    statefulset.kubernetes.io/pod-name: yantra-0
  ports:
    - port: 7700
---
apiVersion: v1
kind: Service
metadata:
  name: yantra-1
spec:
  selector:
    statefulset.kubernetes.io/pod-name: yantra-1
  ports:
    - port: 7700
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: yantra-balancer
spec:
  replicas: 2
  selector:
    matchLabels:
      app: yantra-balancer
  template:
    metadata:
      labels:
        app: yantra-balancer
    spec:
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 101
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: nginx
          image: nginx:stable
          command: [nginx, -e, stderr, -c, /etc/balancer/nginx.conf, -g, "daemon off;"]
          ports:
            - containerPort: 8080
          readinessProbe:
            tcpSocket: { port: 8080 }
          resources:
            requests: { cpu: 100m, memory: 64Mi }
            limits: { memory: 256Mi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - { name: tmp, mountPath: /tmp }
            - { name: configuration, mountPath: /etc/balancer, readOnly: true }
      volumes:
        - name: tmp
          emptyDir: {}
        - name: configuration
          configMap:
            name: yantra-balancer
---
apiVersion: v1
kind: Service
metadata:
  name: yantra
spec:
  selector:
    app: yantra-balancer
  ports:
    - port: 80
      targetPort: 8080
