apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - kubernetes.yaml
configMapGenerator:
  - name: yantra-settings
    files: [config.toml]
  - name: yantra-balancer
    files: [nginx.conf]
images:
  # Name the image that you have built from the Containerfile and pushed.
  - name: yantra
    newName: registry.example.com/yantra
    newTag: "1"
