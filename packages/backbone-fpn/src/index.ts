export { type Backbone, type BackboneShape, backbone } from "./backbone.ts";
export { type FusedPyramid, fusedPyramid } from "./fused-pyramid.ts";
export { fromTorchKernel, loadResNet } from "./load-resnet.ts";
export { RESNET_18, RESNET_34, type ResNet, type ResNetShape, resNet } from "./resnet.ts";
