"""Saves the PyTorch baseline's weights, a batch, and its ReLU gates, loss and gradients, for baseline.test.ts.

    python dump-baseline.py BASELINE_FOLDER PRESET HEAD OUT
"""

import argparse
import sys

import torch
from safetensors.torch import save_file

folder, preset, head, out = sys.argv[1:]
sys.dont_write_bytecode = True
sys.path.insert(0, folder)
import vibertgrid_torch as baseline  # noqa: E402

torch.manual_seed(0)
model = baseline.ViBERTgrid(head == "bilstm-crf", **baseline.PRESETS[preset])
for module in model.modules():
    if isinstance(module, torch.nn.Dropout):
        module.p = 0
if head == "bilstm-crf":
    torch.nn.init.normal_(model.transitions)
# 530 tokens take two windows.
sizes = argparse.Namespace(words=24, tokens=530 if preset == "small" else 60, height=128, width=96, device="cpu")
batch = baseline.make_batch(2, sizes)
tensors = {f"batch/{name}": value.float() for name, value in batch.items()}
tensors |= {f"weight/{name}": value.float().clone() for name, value in model.state_dict().items()}

gates = []
for module in model.modules():
    if isinstance(module, torch.nn.ReLU):
        module.register_forward_hook(lambda _module, _input, output: gates.append((output > 0).permute(0, 2, 3, 1).float()))
loss = model.loss(batch)
loss.backward()
tensors |= {f"gate/{index}": gate for index, gate in enumerate(gates)}
tensors |= {f"gradient/{name}": value.grad for name, value in model.named_parameters()}
save_file({name: value.contiguous() for name, value in tensors.items()}, out, {"loss": str(loss.item())})
